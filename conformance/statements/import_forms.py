# `import` binds the top package, or the last module under `as`.
# level: language
# needs: import os, import sys
# exercises: codegen_import
# since: 3.9
import os.path
import os.path as p, sys as system
from os import sep as separator, path
from os.path import (join, split,)
print(os.__name__, p is path, system.__name__, separator, join("a", "b"))
