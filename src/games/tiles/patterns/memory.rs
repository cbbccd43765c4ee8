//! Look-ups land all over a table, so a search mostly waits for memory. These shorten the wait.

/// Zeroes, on huge pages where the system has them. There is room to push one more in place.
pub(super) fn blank<T: bytemuck::Pod>(count: usize) -> Vec<T> {
    let mut items = vec![T::zeroed(); count + 1];
    items.pop();
    #[cfg(target_os = "linux")]
    {
        const HUGE_PAGE: usize = 2 << 20;
        let bytes: &mut [u8] = bytemuck::cast_slice_mut(&mut items);
        let skipped = bytes.as_ptr().align_offset(HUGE_PAGE);
        if let Some(aligned) = bytes.get_mut(skipped..) {
            let length = aligned.len() / HUGE_PAGE * HUGE_PAGE;
            // SAFETY: the range lies within `items`, and this advice changes none of its contents.
            unsafe { libc::madvise(aligned.as_mut_ptr().cast(), length, libc::MADV_HUGEPAGE) };
        }
    }
    items
}

/// Asks the processor to start fetching an item.
#[inline(always)]
pub(super) fn prefetch<T>(items: &[T], index: usize) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has this instruction, and it is harmless at any address.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(items.as_ptr().wrapping_add(index).cast());
    }
    let _ = (items, index);
}
