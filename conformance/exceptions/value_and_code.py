# StopIteration keeps its first argument, and SystemExit all of them.
for args in [(), (1,), (1, 2)]:
    print(StopIteration(*args).value, SystemExit(*args).code)
