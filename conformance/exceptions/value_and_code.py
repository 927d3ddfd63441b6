# StopIteration keeps its first argument, and SystemExit all of them.
# level: language
# needs: call-unpacking, builtin StopIteration, builtin SystemExit
# exercises: StopIteration_init, SystemExit_init
# since: 3.9
for args in [(), (1,), (1, 2)]:
    print(StopIteration(*args).value, SystemExit(*args).code)
