# Without a value, the parts of a target are evaluated, and nothing is read or stored.
# level: language
# needs: functions, slices, annotations, builtin int
# exercises: codegen_check_ann_subscr
# since: 3.9
def v(x):
    print(x)
v(1).attribute: int
v(2)[v(3)]: int
v(4)[v(5):v(6), v(7)]: int
