# In a mapping pattern, the names of all keys are met before any capture.
# level: detail
# needs: import symtable, builtin list
# exercises: symtable_visit_pattern
# since: 3.10
import symtable
table = symtable.symtable("match 0:\n case {1: first, second.key: _}: pass", "", "exec")
print(list(table.get_identifiers()))
