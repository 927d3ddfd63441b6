# setrlimit refuses a soft limit above the hard one, and anything but a pair.
# level: detail
# needs: exceptions, import resource, builtin ValueError
# exercises: resource_setrlimit_impl
# since: 3.9
import resource
for limits in (2, 1), (1,):
    try:
        resource.setrlimit(resource.RLIMIT_CORE, limits)
    except ValueError as e:
        print(e)
