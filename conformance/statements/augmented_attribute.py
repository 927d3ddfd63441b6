# An augmented attribute is read from the class and stored on the instance.
class Counter:
    count = 10
c = Counter()
c.count += 1
print(c.count, Counter.count)
