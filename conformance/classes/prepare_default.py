# type.__prepare__ takes anything and gives a new dict.
# level: language
# needs: keyword-arguments, builtin type
# exercises: type_prepare
# since: 3.9
print(type.__prepare__("C", (), extra=1), type.__prepare__("C", ()) is type.__prepare__("C", ()))
