# The native variables describe a build that has the GIL.
# level: detail
# needs: import _sysconfig
# exercises: _sysconfig_config_vars_impl
# since: 3.14
import _sysconfig
print(_sysconfig.config_vars())
