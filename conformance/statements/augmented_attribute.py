# An augmented attribute is read from the class and stored on the instance.
# level: language
# needs: classes
# exercises: codegen_augassign
# since: 3.9
class Counter:
    count = 10
c = Counter()
c.count += 1
print(c.count, Counter.count)
