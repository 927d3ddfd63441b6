# A bool that is used as a file descriptor gives a RuntimeWarning.
# level: detail
# needs: exceptions, import posix, import warnings, builtin RuntimeWarning
# exercises: PyObject_AsFileDescriptor
# since: 3.13
import posix, warnings
warnings.simplefilter("error")
try:
    posix.fsync(True)
except RuntimeWarning as e:
    print(e)
