# setrlimit refuses a soft limit above the hard one, and anything but a pair.
# level: detail
# needs:
# exercises: resource_setrlimit_impl
# since:
import resource
for limits in (2, 1), (1,):
    try:
        resource.setrlimit(resource.RLIMIT_CORE, limits)
    except ValueError as e:
        print(e)
