# Built-in descriptors and methods know their class.
# level: detail
# needs: classes, inheritance, builtin dict, builtin int, builtin len, builtin list, builtin slice, builtin str
# exercises: calculate_qualname
# since: 3.9
class L(list):
    pass
for d in str.join, int.__add__, int.real, slice.start, (1).__add__:
    print(d.__qualname__, d.__objclass__.__name__)
print(L().append.__qualname__, dict.fromkeys.__qualname__, len.__qualname__, len.__module__, [].pop.__module__)
