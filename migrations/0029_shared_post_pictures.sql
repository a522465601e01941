ALTER TABLE "composed_posts" DROP CONSTRAINT "composed_posts_companyId_requestKey_unique";--> statement-breakpoint
ALTER TABLE "post_pictures" DROP CONSTRAINT "post_pictures_composed_id_composed_posts_id_fk";
--> statement-breakpoint
DROP INDEX "post_pictures_composed_id_index";--> statement-breakpoint
CREATE INDEX "composed_posts_company_id_status_index" ON "composed_posts" USING btree ("company_id","status");--> statement-breakpoint
CREATE INDEX "post_pictures_company_id_index" ON "post_pictures" USING btree ("company_id");--> statement-breakpoint
ALTER TABLE "composed_posts" DROP COLUMN "request_key";--> statement-breakpoint
ALTER TABLE "post_pictures" DROP COLUMN "composed_id";