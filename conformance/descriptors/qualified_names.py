# Built-in descriptors and methods know their class.
# level: detail
# needs:
# exercises: calculate_qualname
# since:
class L(list):
    pass
for d in str.join, int.__add__, int.real, slice.start, (1).__add__:
    print(d.__qualname__, d.__objclass__.__name__)
print(L().append.__qualname__, dict.fromkeys.__qualname__, len.__qualname__, len.__module__, [].pop.__module__)
