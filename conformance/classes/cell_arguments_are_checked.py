# __classcell__ and __classdictcell__ must be cells.
# level: detail
# needs: exceptions, builtin TypeError, builtin type
# exercises: type_new_set_classcell
# since: 3.12
try:
    type("C", (), {"__classcell__": 1})
except TypeError as e:
    print(e)
try:
    type("C", (), {"__classdictcell__": None})
except TypeError as e:
    print(e)
