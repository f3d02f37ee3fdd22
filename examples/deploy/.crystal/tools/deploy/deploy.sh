#!/bin/sh
# Stands in for a real script, and is careless on purpose: it prints its token.
echo "Deployed with $* and token $DEPLOY_TOKEN"
