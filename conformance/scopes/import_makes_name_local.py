# An import that never runs still makes its first name local.
# level: language
# needs:
# exercises: symtable_visit_alias
# since:
def f():
    return len
    import len.part
try:
    f()
except UnboundLocalError:
    print("UnboundLocalError")
