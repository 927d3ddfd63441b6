# A generator expression takes its first iterator when it is made.
# level: detail
# needs: functions, classes, exceptions, generator-expressions, builtin StopIteration, builtin TypeError, builtin list
# exercises: codegen_genexp
# since: 3.14
class I:
    def __iter__(self):
        print("iter")
        return self
    def __next__(self):
        raise StopIteration
g = (x for x in I())
print("made")
print(list(g))
try:
    (x for x in 1)
except TypeError as e:
    print(e)
