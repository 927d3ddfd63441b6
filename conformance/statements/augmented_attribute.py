# An augmented attribute is read from the class and stored on the instance.
# level: language
# needs:
# exercises: codegen_augassign
# since:
class Counter:
    count = 10
c = Counter()
c.count += 1
print(c.count, Counter.count)
