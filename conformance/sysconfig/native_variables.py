# The native variables describe a build that has the GIL.
# level: detail
# needs:
# exercises: _sysconfig_config_vars_impl
# since:
import _sysconfig
print(_sysconfig.config_vars())
