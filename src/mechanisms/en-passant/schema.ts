import * as z from 'zod/mini';

export const moveKeys = { 'en passant': z.enum(['allows', 'captures']) };
