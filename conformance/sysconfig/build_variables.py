# sysconfig knows the version and the size of a pointer, and has None for the unknown.
# level: detail
# needs: slices, import struct, import sys, import sysconfig
# exercises: _sysconfig_config_vars_impl
# since: 3.9
import struct, sys, sysconfig
print(sysconfig.get_python_version() == "%d.%d" % sys.version_info[:2])
print(sysconfig.get_config_var("SIZEOF_VOID_P") == struct.calcsize("P"), sysconfig.get_config_var("NO_SUCH"))
