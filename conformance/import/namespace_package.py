# A folder without __init__.py is a package.
# level: language
# needs: builtin len, builtin list
# exercises: import_find_and_load
# since: 3.9
import _bare.part
print(_bare.part.value, len(list(_bare.__path__)))
