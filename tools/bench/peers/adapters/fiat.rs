//! C entry points for fiat-crypto; fiat.py appends an invocation of each macro for each field.
//! Its element types only wrap arrays of words. The result goes through a local, because Rust
//! forbids the in-place calls that the benchmark makes.

macro_rules! export_mul {
    ($symbol:ident, $function:path, $limbs:literal) => {
        #[no_mangle]
        pub unsafe extern "C" fn $symbol(r: *mut [u64; $limbs], a: *const u64, b: *const u64) {
            let mut result = [0u64; $limbs];
            $function(&mut *result.as_mut_ptr().cast(), &*a.cast(), &*b.cast());
            *r = result;
        }
    };
}

macro_rules! export_sqr {
    ($symbol:ident, $function:path, $limbs:literal) => {
        #[no_mangle]
        pub unsafe extern "C" fn $symbol(r: *mut [u64; $limbs], a: *const u64) {
            let mut result = [0u64; $limbs];
            $function(&mut *result.as_mut_ptr().cast(), &*a.cast());
            *r = result;
        }
    };
}

