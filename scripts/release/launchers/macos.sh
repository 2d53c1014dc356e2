#!/bin/sh
folder=$(dirname "$0")
exec "$folder/node/node" "$folder/app/cli/parlour.js" serve --open "$@"
