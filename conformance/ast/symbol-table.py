# symtable says how each name is bound.
# level: detail
# needs: import symtable
# exercises: _Py_SymtableStringObjectFlags
# since: 3.9
import symtable
outer = symtable.symtable('def f(a):\n  global g\n  b = 1\n  return lambda: a + g', 'file', 'exec').get_children()[-1]
print(outer.get_name(), outer.get_parameters(), outer.get_locals(), outer.get_globals(), outer.get_children()[0].get_frees())
