# A gigabyte of zero bytes takes no memory until it is used.
# level: detail
# needs: functions, import resource, builtin bytes, builtin len
# exercises: _PyBytes_FromSize
# since: 3.9
import resource

def peak_in_mebibytes():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024

before = peak_in_mebibytes()
zeros = bytes(2**30)
print(len(zeros), zeros[0], zeros[-1], peak_in_mebibytes() - before < 100)
