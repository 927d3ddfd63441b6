# An -X option overrides the variable of the same setting.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, keyword-only, call-unpacking, display-unpacking, import os, import subprocess, import sys, builtin dict
# exercises: config_init_cpu_count, config_init_int_max_str_digits, config_init_pycache_prefix
# since: 3.14
from _run import run
show = "import sys; print(sys._get_cpu_count_config(), sys.get_int_max_str_digits(), sys.pycache_prefix, sys.flags.thread_inherit_context)"
variables = dict(PYTHON_CPU_COUNT="3", PYTHONINTMAXSTRDIGITS="700", PYTHON_THREAD_INHERIT_CONTEXT="1")
print(run("-S", "-c", show, **variables))
print(run("-S", "-Xcpu_count=default", "-Xint_max_str_digits=0", "-Xpycache_prefix=", "-Xthread_inherit_context=0", "-c", show, **variables))
