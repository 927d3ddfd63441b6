# ^ keeps what is on one side only.
# level: language
# needs: builtin sorted
# exercises: dictviews_xor
# since: 3.9
print(sorted({1: 0, 2: 0}.keys() ^ [2, 3, 3]))
