# extend() calls __iter__, and then asks the iterable for its length.
# level: detail
# needs: functions, classes, exceptions, big-ints, builtin MemoryError, builtin StopIteration
# exercises: list_extend_iter_lock_held
# since: 3.9
class It:
    def __next__(self): raise StopIteration
    def __length_hint__(self): print("iterator hint"); return 0
class Source:
    def __iter__(self): print("iter"); return It()
    def __length_hint__(self): print("iterable hint"); return self.hint
source = Source()
for source.hint in (3, 2**62, 2**63 - 1):
    try:
        [1].extend(source)
    except MemoryError:
        print("MemoryError")
