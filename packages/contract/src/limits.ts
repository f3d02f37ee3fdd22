/** The most that one call's arguments may take as JSON. */
export const MAX_ARGUMENTS_MIB = 16;
