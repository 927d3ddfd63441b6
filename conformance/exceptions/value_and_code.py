# StopIteration keeps its first argument, and SystemExit all of them.
# level: language
# needs:
# exercises: StopIteration_init, SystemExit_init
# since:
for args in [(), (1,), (1, 2)]:
    print(StopIteration(*args).value, SystemExit(*args).code)
