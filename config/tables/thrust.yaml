# Names in thrust::, with the header that declares them.
- table: thrust-names
  rows:
    - {header: thrust/adjacent_difference.h, names: adjacent_difference}
    - {header: thrust/advance.h, names: advance next prev}
    - {header: thrust/binary_search.h, names: binary_search lower_bound upper_bound equal_range}
    - {header: thrust/complex.h, names: complex}
    - {header: thrust/copy.h, names: copy copy_n copy_if}
    - {header: thrust/count.h, names: count count_if}
    - {header: thrust/device_allocator.h, names: device_allocator}
    - {header: thrust/device_delete.h, names: device_delete}
    - {header: thrust/device_free.h, names: device_free}
    - {header: thrust/device_malloc.h, names: device_malloc}
    - {header: thrust/device_malloc_allocator.h, names: device_malloc_allocator}
    - {header: thrust/device_new.h, names: device_new}
    - {header: thrust/device_ptr.h, names: device_ptr device_pointer_cast}
    - {header: thrust/device_reference.h, names: device_reference}
    - {header: thrust/device_vector.h, names: device_vector}
    - {header: thrust/distance.h, names: distance}
    - {header: thrust/equal.h, names: equal}
    - {header: thrust/execution_policy.h, names: host device seq cuda host_execution_policy device_execution_policy}
    - {header: thrust/extrema.h, names: min max min_element max_element minmax_element}
    - {header: thrust/fill.h, names: fill fill_n}
    - {header: thrust/find.h, names: find find_if find_if_not}
    - {header: thrust/for_each.h, names: for_each for_each_n}
    - header: thrust/functional.h
      names: >
        plus minus multiplies divides modulus negate square less less_equal greater greater_equal equal_to not_equal_to
        logical_and logical_or logical_not bit_and bit_or bit_xor maximum minimum placeholders project1st project2nd
    - {header: thrust/gather.h, names: gather gather_if}
    - {header: thrust/generate.h, names: generate generate_n}
    - {header: thrust/host_vector.h, names: host_vector}
    - {header: thrust/inner_product.h, names: inner_product}
    - {header: thrust/iterator/constant_iterator.h, names: constant_iterator make_constant_iterator}
    - {header: thrust/iterator/counting_iterator.h, names: counting_iterator make_counting_iterator}
    - {header: thrust/iterator/discard_iterator.h, names: discard_iterator make_discard_iterator}
    - {header: thrust/iterator/iterator_traits.h, names: iterator_traits}
    - {header: thrust/iterator/permutation_iterator.h, names: permutation_iterator make_permutation_iterator}
    - {header: thrust/iterator/reverse_iterator.h, names: reverse_iterator make_reverse_iterator}
    - {header: thrust/iterator/transform_iterator.h, names: transform_iterator make_transform_iterator}
    - header: thrust/iterator/transform_output_iterator.h
      names: >
        transform_output_iterator make_transform_output_iterator
    - {header: thrust/iterator/zip_iterator.h, names: zip_iterator make_zip_iterator}
    - {header: thrust/logical.h, names: all_of any_of none_of}
    - {header: thrust/memory.h, names: raw_pointer_cast raw_reference_cast}
    - {header: thrust/merge.h, names: merge merge_by_key}
    - {header: thrust/mismatch.h, names: mismatch}
    - {header: thrust/pair.h, names: pair make_pair}
    - header: thrust/partition.h
      names: >
        partition partition_copy partition_point stable_partition stable_partition_copy is_partitioned
    - header: thrust/random.h
      names: >
        random default_random_engine minstd_rand minstd_rand0 ranlux24 ranlux48 taus88 uniform_int_distribution
        uniform_real_distribution normal_distribution
    - {header: thrust/reduce.h, names: reduce reduce_by_key}
    - {header: thrust/remove.h, names: remove remove_if remove_copy remove_copy_if}
    - {header: thrust/replace.h, names: replace replace_if replace_copy replace_copy_if}
    - {header: thrust/reverse.h, names: reverse reverse_copy}
    - {header: thrust/scan.h, names: inclusive_scan exclusive_scan inclusive_scan_by_key exclusive_scan_by_key}
    - {header: thrust/scatter.h, names: scatter scatter_if}
    - {header: thrust/sequence.h, names: sequence}
    - header: thrust/set_operations.h
      names: >
        set_difference set_intersection set_symmetric_difference set_union set_difference_by_key set_intersection_by_key
        set_symmetric_difference_by_key set_union_by_key
    - {header: thrust/shuffle.h, names: shuffle shuffle_copy}
    - {header: thrust/sort.h, names: sort stable_sort sort_by_key stable_sort_by_key is_sorted is_sorted_until}
    - {header: thrust/swap.h, names: swap swap_ranges}
    - {header: thrust/system/cuda/error.h, names: cuda_category}
    - {header: thrust/system_error.h, names: system_error}
    - {header: thrust/tabulate.h, names: tabulate}
    - {header: thrust/transform.h, names: transform transform_if}
    - {header: thrust/transform_reduce.h, names: transform_reduce}
    - {header: thrust/transform_scan.h, names: transform_inclusive_scan transform_exclusive_scan}
    - {header: thrust/tuple.h, names: tuple make_tuple tie get tuple_size tuple_element}
    - {header: thrust/uninitialized_copy.h, names: uninitialized_copy uninitialized_copy_n}
    - {header: thrust/uninitialized_fill.h, names: uninitialized_fill uninitialized_fill_n}
    - {header: thrust/unique.h, names: unique unique_copy unique_by_key unique_by_key_copy unique_count}
    - {header: thrust/universal_vector.h, names: universal_vector}
    - {header: thrust/zip_function.h, names: zip_function make_zip_function}
