# Chained generators run one item at a time.
# level: language
# needs: functions, generators
# exercises: FOR_ITER_GEN
# since: 3.9
def source():
    for n in 1, 2:
        print("make", n)
        yield n
def double(xs):
    for x in xs:
        print("double", x)
        yield x * 2
for y in double(source()):
    print("use", y)
