# __classcell__ and __classdictcell__ must be cells.
# level: detail
# needs:
# exercises: type_new_set_classcell
# since:
try:
    type("C", (), {"__classcell__": 1})
except TypeError as e:
    print(e)
try:
    type("C", (), {"__classdictcell__": None})
except TypeError as e:
    print(e)
