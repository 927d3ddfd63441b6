# ^ keeps what is on one side only.
# level: language
# needs:
# exercises: dictviews_xor
# since:
print(sorted({1: 0, 2: 0}.keys() ^ [2, 3, 3]))
