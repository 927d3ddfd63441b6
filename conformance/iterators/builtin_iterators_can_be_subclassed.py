# map, filter, zip, enumerate and reversed are classes that can be bases.
# level: detail
# needs: call-unpacking, classes, inheritance, builtin abs, builtin enumerate, builtin filter, builtin list, builtin map, builtin reversed, builtin type, builtin zip
# exercises: PyMap_Type
# since: 3.9
for base, args in (map, (abs, [-1])), (filter, (None, [1])), (zip, ([1],)), (enumerate, ([1],)), (reversed, ((1,),)):
    class Sub(base):
        pass
    it = Sub(*args)
    print(type(it) is Sub, list(it))
