# A script's loader reads source files; standard input keeps the loader of built-in modules.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, keyword-only, display-unpacking, import os, import subprocess, import sys, builtin type
# exercises: set_main_loader
# since: 3.9
from _run import run
print(type(__loader__).__name__, __loader__.name)
print(run("-S", stdin="print(__loader__.__name__)"))
