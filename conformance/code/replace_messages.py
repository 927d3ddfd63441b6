# replace refuses negative numbers, wrong types and inconsistent tables.
# level: detail
# needs: lambda, keyword-arguments, exceptions, bytes, code-objects, builtin SystemError, builtin TypeError, builtin ValueError
# exercises: code_replace_impl
# since: 3.11
c = (lambda a: a).__code__
try:
    c.replace(co_argcount=-1)
except ValueError as e:
    print(e)
try:
    c.replace(co_nlocals=5)
except ValueError as e:
    print(e)
try:
    c.replace(co_argcount=2)
except ValueError as e:
    print(e)
try:
    c.replace(co_code=b"\0")
except ValueError as e:
    print(e)
try:
    c.replace(co_name=1)
except TypeError as e:
    print(e)
try:
    c.replace(co_varnames=(1,))
except SystemError as e:
    print(e)
try:
    c.replace(1)
except TypeError as e:
    print(e)
