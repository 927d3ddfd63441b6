# next lets the iterator's own StopIteration out.
# level: language
# needs:
# exercises: builtin_next
# since:
class I:
    def __next__(self):
        raise StopIteration(7)
try:
    next(I())
except StopIteration as stop:
    print(stop.value)
