# fromkeys takes the keys of a dict or a set, and ignores its receiver.
# level: language
# needs: sets, builtin dict
# exercises: dict_dict_fromkeys
# since: 3.9
print(dict.fromkeys({2: 0, 1: 0}, "v"), {9: 9}.fromkeys({5}))
