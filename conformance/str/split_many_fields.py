# Many fields keep their order from either side.
# level: language
# needs:
# exercises: SPLIT_ADD
# since: 3.9
s = ",".join("abcdefghijklmnop")
print(s.split(",", 14), s.rsplit(",", 14))
