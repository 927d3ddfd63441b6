# A limit is a pair, in which -1 stands for infinity.
# level: detail
# needs: functions, lambda, exceptions, big-ints, import resource, builtin Exception, builtin ascii, builtin str, builtin type
# exercises: resource_setrlimit_impl
# since: 3.13
import resource

def attempt(action):
    try:
        print(action())
    except Exception as error:
        print(type(error).__name__, ascii(str(error)))

resource.setrlimit(resource.RLIMIT_CORE, [0, 0])
print(resource.getrlimit(resource.RLIMIT_CORE), resource.prlimit(0, resource.RLIMIT_CORE), resource.RLIM_INFINITY)
for limits in (1, 0), (-2, 0), (2**64, 0), (0,):
    attempt(lambda: resource.setrlimit(resource.RLIMIT_CORE, limits))
attempt(lambda: resource.getrlimit(-1))
attempt(lambda: resource.getrusage(99))
