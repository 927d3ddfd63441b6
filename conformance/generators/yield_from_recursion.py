# Recursive delegation flattens a tree.
# level: language
# needs: functions, generators, yield-from, builtin list, builtin type
# exercises: SEND_GEN
# since: 3.9
def flat(x):
    if type(x) is list:
        for item in x:
            yield from flat(item)
    else:
        yield x
print(list(flat([1, [2, [[], 3]], 4])))
