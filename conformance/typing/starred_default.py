# The default of a starred parameter may itself be starred.
# level: language
# needs: functions, type-parameters, type-parameter-defaults, builtin int, builtin tuple
# exercises: codegen_type_param_bound_or_default
# since: 3.13
def f[*Ts = *tuple[int]]():
    pass
print(f.__type_params__[0].__default__.__unpacked__)
