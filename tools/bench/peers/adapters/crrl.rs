//! crrl's GLS254 behind C entry points, from bytes to bytes.

use crrl::gls254::{Point, Scalar};
use std::slice::{from_raw_parts, from_raw_parts_mut};

/// The crate's functions for benchmarks check a 64-byte point, multiply it, and make the result affine.
macro_rules! export_scalarmult {
    ($symbol:ident, $method:ident) => {
        #[no_mangle]
        pub unsafe extern "C" fn $symbol(out: *mut u8, k: *const u8, point: *const u8) {
            let result = Point::$method(from_raw_parts(point, 64), from_raw_parts(k, 32));
            from_raw_parts_mut(out, 64).copy_from_slice(&result.unwrap_or([0; 64]));
        }
    };
}

export_scalarmult!(gls254_1dt_4_scalarmult, for_benchmarks_only_1dt_4);
export_scalarmult!(gls254_1dt_5_scalarmult, for_benchmarks_only_1dt_5);
export_scalarmult!(gls254_2dt_2_scalarmult, for_benchmarks_only_2dt_2);
export_scalarmult!(gls254_2dt_3_scalarmult, for_benchmarks_only_2dt_3);

/// The result is in the crate's 32-byte encoding.
#[no_mangle]
pub unsafe extern "C" fn gls254_scalarmult_base(out: *mut u8, k: *const u8) {
    let point = Point::mulgen(&Scalar::decode_reduce(from_raw_parts(k, 32)));
    from_raw_parts_mut(out, 32).copy_from_slice(&point.encode());
}
