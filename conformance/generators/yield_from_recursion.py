# Recursive delegation flattens a tree.
# level: language
# needs:
# exercises: SEND_GEN
# since:
def flat(x):
    if type(x) is list:
        for item in x:
            yield from flat(item)
    else:
        yield x
print(list(flat([1, [2, [[], 3]], 4])))
