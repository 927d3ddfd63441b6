# A generator and its frame each count a word for every local and every place on the stack.
# level: detail
# needs: functions, default-arguments, generators, frames
# exercises: gen_sizeof, frame___sizeof___impl
# since: 3.14
def small():
    yield
def large(a=1, b=2):
    yield a, b
for generator in small(), large():
    print(generator.__sizeof__(), generator.gi_frame.__sizeof__())
