#!/bin/sh
# Runs the bot on macOS, and again if it fails. The wait keeps a crash loop below Discord's 1,000 logins a day.
cd "$(dirname "$0")/.." || exit
until caffeinate -i node --max-semi-space-size=2 dist/src/cli/main.js start; do sleep 90; done
