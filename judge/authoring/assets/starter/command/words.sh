#!/bin/sh
tr -s ' ' '\n' | sort -u
