# fromkeys takes the keys of a dict or a set, and ignores its receiver.
# level: language
# needs:
# exercises: dict_dict_fromkeys
# since:
print(dict.fromkeys({2: 0, 1: 0}, "v"), {9: 9}.fromkeys({5}))
