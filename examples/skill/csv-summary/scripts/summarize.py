import csv
import sys

with open(sys.argv[1], newline="", encoding="utf-8-sig") as file:
    rows = csv.reader(file)
    columns = next(rows, [])
    print(f"{sum(1 for _ in rows)} rows: {', '.join(columns)}")
