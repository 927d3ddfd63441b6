# A folder runs by its __main__.py, and comes first on the path.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, keyword-only, display-unpacking, with, import os, import subprocess, import sys, import tempfile, builtin open
# exercises: pymain_get_importer, PyImport_GetImporter
# since: 3.9
import os, tempfile
from _run import run
with tempfile.TemporaryDirectory() as folder:
    with open(os.path.join(folder, "__main__.py"), "w") as file:
        file.write("import sys; print(__spec__.name, sys.path[0] == sys.argv[0])")
    print(run("-S", folder))
